-- What every script shares. A script defines `next_request`, which may run out, and `is_right`, which judges a reply.
-- When the time is up nothing more is sent, and the run lasts until the last reply: so slow work is counted in full,
-- and none is left over for the next run. The tally is printed for wrk.ts, with whatever is in `kept`.
local ffi = require("ffi")
ffi.cdef("int gettimeofday(void *time, void *zone);")
local time = ffi.new("struct { long seconds; int micros; int padding; }")

local function now()
  ffi.C.gettimeofday(time, nil)
  return tonumber(time.seconds) + time.micros / 1e6
end

-- wrk runs `setup` and `done` in another Lua state than the requests, and can fetch only globals from that one.
right, first_wrong, kept, elapsed = 0, "", {}, 0
local seconds, under_way, tried, started = tonumber(os.getenv("RUN_SECONDS")), 0, false, nil

function request()
  -- wrk asks for one request before the run, which it never sends.
  if not tried then
    tried = true
    return wrk.format()
  end
  started = started or now()
  local text = now() - started < seconds and next_request()
  if text then
    under_way = under_way + 1
    return text
  end
  if under_way == 0 and elapsed == 0 then
    elapsed = now() - started
    wrk.thread:stop()
    io.stderr:write("drained\n")
  end
  return ""
end

function response(status, headers, body)
  under_way, body = under_way - 1, body or ""
  if is_right(status, body, headers) then
    right = right + 1
  elseif first_wrong == "" then
    first_wrong = "The first wrong one: " .. status .. " " .. body:sub(1, 500):gsub("%s+", " ")
  end
end

local only_thread

function setup(thread)
  only_thread = thread
end

function done(summary, latency)
  local errors = summary.errors
  local socket_errors = errors.connect + errors.read + errors.write + errors.timeout
  print("--- report")
  print(table.concat({
    summary.requests, only_thread:get("right"), socket_errors,
    only_thread:get("elapsed"), latency:percentile(50), latency:percentile(99),
  }, " "))
  print(only_thread:get("first_wrong"))
  for _, line in pairs(only_thread:get("kept")) do print(line) end
end
