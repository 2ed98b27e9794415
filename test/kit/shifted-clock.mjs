// Loaded into a service ahead of its own code, so that tests can pass time with no hook in the product.
let shift = Number(process.env.TEST_CLOCK_SHIFT ?? 0)

// Benchmarks keep the real clock.
if (!process.env.TEST_REAL_CLOCK) {
  const realNow = Date.now
  Date.now = () => realNow() + shift
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
  })
}

process.on('message', (message) => {
  shift = message.shift
  process.send(message)
})
// A test that is killed leaves no service behind.
process.on('disconnect', () => process.exit(1))
process.channel?.unref()
