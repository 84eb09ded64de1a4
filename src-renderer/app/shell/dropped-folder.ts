import { bridge } from '../../base/bridge/bridge'

/** Opens a folder that is dropped anywhere on the window. */
export function acceptDroppedFolders(): void {
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle('drop-target', shown)
  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    showTarget(true)
  })
  window.addEventListener('dragleave', (event) => event.relatedTarget ?? showTarget(false))
  window.addEventListener('drop', (event) => {
    showTarget(false)
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    void bridge.openDropped(file)
  })
}
