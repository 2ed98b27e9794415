/**
 * The words that a kept name may be made of: those that APIs name things with. It leaves out people's names, places and
 * most of everyday language, which turn up as keys only when they are data.
 */
const WORDS = `
  a about accept accepted access account ach acl action activate active activity actor actual add added additional address
  admin after age agent aggregate alert algorithm alias all allow allowed alt amount amz analytics and annotation answer
  api app application applied apply approval approve approved archive archived area arg argument array article as asset
  assign assigned assignee async at attachment attempt attribute audience audit auth authenticate authentication author
  authorization authorize authorized auto available avatar average back bad balance bank barcode base basic batch bcc
  bearer before begin bic billing bin birth block blocked board body booking boolean bot bounce branch brand browser
  bucket build bulk bundle business buyer by byte cache calendar call callback campaign can cancel canceled cancellation
  cancelled capability capture captured card carrier cart case catalog category cause cc cent certificate challenge change
  changed channel charge chat check checkout checksum child children choice city claim class click client close closed
  cluster code collection color column comment commit company complete completed completion condition config configuration
  confirm confirmation confirmed conflict connect connected connection consent contact content context contract control
  conversation cookie correlation cost count country coupon create created creation creator credential credit csrf csv
  currency current cursor custom customer cvc cvv cycle data database date day deadline deal debit debug decimal decline
  declined default delay delete deleted delivered delivery delta denied department deployment deposit deprecated
  deprecation depth description descriptor destination detail device digest dimension direction directory disable disabled
  discount display disposition dispute dns doc document domain done download draft due duplicate duration edge edit
  effective element email embedded employee empty enable enabled encoding end ended endpoint entity entry enum env
  envelope environment error estimate estimated etag event exceeded exception exchange exclude execution exist exp expand
  expected expiration expire expired expiry export extension external extra fail failed failure family feature fee feed
  fetch field file filename filter final fingerprint first flag flow folder for forbidden foreign form format forwarded
  found fraud frequency from fulfillment full function fund funding gateway gender get gift given global grant graphql
  gross group guid handle has hash header health height hidden history hmac holder hook host hour href html http iban
  icon id idempotency idempotent identifier identity if image import in include incomplete index info input insert
  installation instance instruction insufficient integration intent internal interval invalid inventory invitation invite
  invoice ip is iso issue issued issuer item job json jwt keep key keyword kind label language last last4 lat latency
  latest latitude layout lead ledger legacy legal length level license limit limited line line1 line2 link list live
  livemode lng locale location lock locked log login logout longitude lookup mail malformed manager mandate manifest
  mapping match max maximum md5 me media member membership memo merchant merge message meta metadata method metric middle
  migration mime min minimum minute mismatch missing mobile mode model modified month more ms name namespace net network
  new next no node nonce none not note notification null num number oauth oauth2 object occurred of off offer offset ok
  old on only open operation operator option optional or order org organisation organization origin original out output
  override owner package page pagination paging paid parallel param parameter parcel parent parse partial participant
  partner password patch path pattern paused pay payee payer payload payment payout pdf pending people per percent
  percentage period permission person phone photo pickup pin ping pipeline plain plan platform point policy port position
  post postal postcode pragma prefer preference prefix prev preview previous price pricing primary priority private
  problem process processed processing processor product profile progress project promo promotion prompt property
  protocol provider proxy public publish published pull purchase purpose push put q qty quantity query question queue
  quota quote range rate ratelimit rating raw read ready real reason receipt received receiver recipient record
  recurring redirect ref reference referer referrer refresh refund refunded region register rejected related relation
  relationship release remaining remote remove removed renewal reply repo report repository request requested require
  required reservation reset resolution resolved resource response rest restricted result retry return returned revenue
  reversal review revision revoke revoked risk role root route routing row rule run sale sample schedule scheduled schema
  scheme scope score search sec second secret section secure security segment seller send sender sent sequence series
  server service session set setting settled settlement setup sha sha1 sha256 share shared shipment shipped shipping
  shop short sid sig sign signature signed since site size skip sku slug sms snapshot socket sort source space span spec
  ssl ssn stack stage start started starting stat state statement status step stock stop storage store stream street
  string sub subject submit subscribe subscriber subscription subtotal succeeded success suffix sum summary sunset
  supplier support supported surname symbol sync syntax system table tag target task tax team template tenant term test
  text thread threshold throttled thumbnail ticket tier time timeout timestamp timezone title tls to token tool topic
  total trace traceparent tracestate track tracking transaction transfer transport trial trigger ts ttl type uid
  unauthorized unavailable unexpected unique unit unknown unsubscribe unsupported until update updated upgrade upload
  upstream uri url usage use used user username utc uuid valid validate validation value variable variant vary vat vendor
  verification verified verify version via video view visibility void volume wallet warehouse warning web webhook website
  week weight width window with workflow workspace write www x xml year zip zone
  eai econnaborted econnrefused econnreset ehostunreach enotfound epipe etimedout
`

export const BUILT_IN_WORDS: readonly string[] = WORDS.trim().split(/\s+/)
