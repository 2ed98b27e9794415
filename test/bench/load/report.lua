-- What every script shares: `check` judges a reply, and the tally is printed for wrk.ts with whatever is in `kept`.
-- wrk runs `setup` and `done` in another Lua state than the requests, and can fetch only globals from that one.
right, first_wrong, kept = 0, "", {}

function check(is_right, status, body)
  if is_right then
    right = right + 1
  elseif first_wrong == "" then
    first_wrong = "The first wrong one: " .. status .. " " .. (body or ""):sub(1, 500):gsub("%s+", " ")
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
    summary.duration, latency:percentile(50), latency:percentile(99),
  }, " "))
  print(only_thread:get("first_wrong"))
  for _, line in pairs(only_thread:get("kept")) do print(line) end
end
