import { isUrl, type Upstream } from '../../settings/upstream.js'
import type { Caller } from '../../template.js'
import { urlFiller } from '../../url-template.js'
import type { Backend, CallContext, Definition, Reply, ToolCall } from '../backend.js'
import { Credentials } from '../credentials.js'
import { Http } from '../http.js'
import { hasParts, parseDocument, readText } from './document.js'
import { operationsOf } from './operations.js'
import { requestOf } from './request.js'
import { replyOf } from './response.js'

/** A REST API, whose document stands for the tool list. */
export class RestBackend implements Backend {
  readonly #http = new Http()
  readonly #credentials: Credentials
  readonly #urlFor: (caller: Caller) => URL
  #read: { readonly text: string; readonly definitions: Definition[] } | undefined

  constructor(
    private readonly source: string,
    private readonly upstream: Upstream,
    now: () => Date,
  ) {
    this.#credentials = new Credentials(upstream, this.#http, now)
    this.#urlFor = urlFiller(upstream.url)
  }

  async listTools(): Promise<Definition[]> {
    const { source } = this
    const { url, headers, listHeaders } = this.upstream
    // The API's own key goes to the API alone.
    const isOwn = isUrl(source) && `${url}/`.startsWith(`${new URL(source).origin}/`)
    const sent = isOwn ? this.#credentials.signed(await this.#credentials.headersFor(null), null) : listHeaders
    const text = await readText(source, this.#http, sent)
    if (this.#read?.text !== text || hasParts(source, text)) {
      this.#read = { text, definitions: operationsOf(await parseDocument(source, text), Object.keys(headers)) }
    }
    return this.#read.definitions
  }

  async callTool({ name, args = {}, route }: ToolCall, context: CallContext): Promise<Reply> {
    if (!route) throw new Error(`The pin of ${name} is not that of an operation. Run \`roomkey upstream accept\`.`)
    const { replyBytes: mostBytes, timeoutMs } = this.upstream
    const request = requestOf(this.#urlFor(context), route, args)
    const own = this.#credentials.signed(await this.#credentials.headersFor(context), context)
    const sending = {
      ...request,
      headers: { ...request.headers, ...context.call.traceHeaders, ...own },
      mostBytes,
      timeoutMs,
    }
    await context.call.confirm()
    return replyOf(await this.#http.send({ ...sending, signal: context.call.signal }), request.url, route)
  }

  close(): Promise<void> {
    return this.#http.close()
  }
}
