import { spawnSync } from 'node:child_process'

export const NO_MOUNT = 'Mounting a small disk takes root on Linux'

/** Mounts a disk of 12 KB on an empty folder. Returns the way to unmount it, or null where that is not allowed. */
export function mountSmallDisk(folder: string) {
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=12k', 'tmpfs', folder])
  return status === 0 ? () => void spawnSync('umount', [folder]) : null
}
