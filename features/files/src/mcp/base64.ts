/** Encoding a file here takes the main thread less time than receiving its base64 from the disk's thread would. */
export function base64Of({ buffer, byteOffset, length }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, length).toString('base64')
}
