import { create } from 'zustand'

/** Whether a field whose text is triage has the keyboard. It keeps it while the user is in another app. */
export const useTypingStore = create<boolean>(() => false)

export function useIsTyping(): boolean {
  return useTypingStore()
}
