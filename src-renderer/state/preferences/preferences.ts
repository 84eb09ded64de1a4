import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export type ViewId = 'changes' | 'duplicates' | 'compare' | 'notes' | 'backports'

interface Preferences {
  readonly view: ViewId
  readonly overview: boolean
  readonly leftPane: boolean
  readonly rightPane: boolean
  /** Signs triage. Null leaves it to the name of the system's account. */
  readonly userName: string | null
}

/** What comes back at launch, whichever folder is open. */
export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({ view: 'changes', overview: true, leftPane: true, rightPane: true, userName: null }),
    {
      name: 'preferences',
    },
  ),
)
