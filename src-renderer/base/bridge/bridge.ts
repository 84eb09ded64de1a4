import type { Bridge } from '@shared/ipc'

export const bridge = (window as unknown as { notesift: Bridge<File> }).notesift
