import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { dismiss, useNotices } from '../../base/notices/notices'

const ICONS = {
  confirmation: <CircleCheck className="good" />,
  warning: <TriangleAlert className="warning" />,
  error: <CircleAlert className="bad" />,
}

export function Notices(): ReactElement {
  const notices = useNotices()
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
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice)
                notice.action?.run()
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button variant="quiet" icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  )
}
