import { MessageChannel } from 'node:worker_threads'

/** A buffer that is sent to a closed port is freed at once. The garbage collector would let hundreds of them pile up. */
const { port1: nowhere } = new MessageChannel()
nowhere.close()

/**
 * Encodes a file's bytes, and frees them. That takes the main thread less time than receiving the base64 from the
 * disk's thread would.
 */
export function intoBase64({ buffer, byteOffset, length }: Uint8Array): string {
  const text = Buffer.from(buffer, byteOffset, length).toString('base64')
  nowhere.postMessage(null, [buffer as ArrayBuffer])
  return text
}
