import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Browser as Chromium } from 'playwright-core'
import type { Owner } from './http.js'

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const path = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync)
  if (!path) throw new Error('The browser tests need Chromium: install it, or set CHROMIUM to its path.')
  return path
}

/** A headless Chromium that can reach only loopback. */
export async function launchChromium(t: Owner): Promise<Chromium> {
  // Loaded late, since most tests never need it.
  const { chromium } = await import('playwright-core')
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  })
  t.teardown(() => browser.close())
  return browser
}
