import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol } from 'electron'
import { pathInside } from '../disk/inside'
import { PACKAGE_ROOT } from '../disk/package-root'

/** The database belongs to this origin: change it and everyone's triage is out of reach. */
const APP_ORIGIN = 'app://notesift'
const PAGE_FOLDER = join(PACKAGE_ROOT, 'out', 'renderer')

/** Set by `npm run dev`. A build has no such branch, so no variable can give it another page. */
export const DEV_SERVER =
  import.meta.env.DEV && !app.isPackaged ? process.env.ELECTRON_RENDERER_URL : undefined
export const PAGE_ORIGIN = DEV_SERVER ?? APP_ORIGIN

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The menus and dialogs add style elements of their own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
])

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the built page and its assets, and nothing else. */
export function servePage(): void {
  protocol.handle('app', ({ url }) => responseTo(url))
}

async function responseTo(url: string): Promise<Response> {
  const { pathname } = new URL(url)
  const location = join(PAGE_FOLDER, pathname === '/' ? 'index.html' : pathname)
  const type = CONTENT_TYPES.get(extname(location))
  const isOurs = url.startsWith(`${APP_ORIGIN}/`) && pathInside(PAGE_FOLDER, location) !== null
  const data = isOurs ? await readFile(location).catch(() => null) : null
  if (!data || !type) return new Response(null, { status: 404 })
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  }
  return new Response(data, { headers })
}
