import { useEffect } from 'react'
import { create } from 'zustand'
import { useWorkspace } from '../../state/workspace/workspace-store'

/** Someone who presses no key for this long is reading the note in view, and not passing over it. */
const READING_MILLISECONDS = 400

const useAsked = create(() => false)

export const askForNames = (): void => useAsked.setState(true)

/**
 * Whether someone has turned to a note yet, so that its names are worth reading. The first name costs the page several
 * frames, since the rules' patterns are compiled then. That is put off until the folder is loaded and the keys rest.
 */
export function useNamesAsked(): boolean {
  const isAsked = useAsked()
  const isLoaded = useWorkspace((state) => state.settled)
  useEffect(() => {
    if (isAsked || !isLoaded) return
    let timer: number | undefined
    const waitAgain = (): void => {
      clearInterval(timer)
      timer = window.setInterval(() => {
        if (navigator.userActivation.hasBeenActive) askForNames()
      }, READING_MILLISECONDS)
    }
    waitAgain()
    addEventListener('keydown', waitAgain, true)
    return () => {
      clearInterval(timer)
      removeEventListener('keydown', waitAgain, true)
    }
  }, [isAsked, isLoaded])
  return isAsked
}
