import { messageOf } from '@shared/base/errors'
import { CircleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { Button } from '../../base/controls/Button'
import { EmptyState } from '../../base/controls/EmptyState'

interface State {
  readonly failure: string | null
}

/** Keeps a fault in one view from taking the window, and the saving of triage, down with it. */
export class ViewBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = { failure: null }

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) }
  }

  override componentDidCatch(error: unknown): void {
    reportError(error)
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children
    return (
      <EmptyState
        icon={CircleAlert}
        title="This view failed"
        advice={`Your triage is unharmed. ${this.state.failure}`}
      >
        <Button onClick={() => this.setState({ failure: null })}>Try again</Button>
      </EmptyState>
    )
  }
}
