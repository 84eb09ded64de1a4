import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { dismiss, type Notice, useNotices } from '../../base/notices/notices'

const ICONS = {
  confirmation: <CircleCheck className="good" />,
  warning: <TriangleAlert className="warning" />,
  error: <CircleAlert className="bad" />,
}

function act(notice: Notice): void {
  dismiss(notice)
  notice.action?.run()
}

export function Notices(): ReactElement {
  const notices = useNotices()
  // They come last in the page, a long way by Tab.
  useCommands('Notices', [
    ...notices.flatMap((notice) =>
      notice.action
        ? { id: notice.message, label: `${notice.action.label} (from the notice)`, run: () => act(notice) }
        : [],
    ),
    {
      id: 'dismissNotices',
      label: 'Dismiss the notices',
      enabled: notices.length > 0,
      run: () => notices.forEach(dismiss),
    },
  ])
  return (
    <div className="notices stack" role="log" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <div
          key={notice.message}
          className="notice popover row"
          role={notice.tone === 'confirmation' ? undefined : 'alert'}
        >
          {ICONS[notice.tone]}
          <p className="grow">{notice.message}</p>
          {notice.action && <Button onClick={() => act(notice)}>{notice.action.label}</Button>}
          <Button variant="quiet" icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  )
}
