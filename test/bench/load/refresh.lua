-- Spends each refresh token once, and queues the one that comes back. The input is the form up to the token, and then
-- one token a line. Those that are unspent at the end are handed back.
dofile("report.lua")

local ES256_JWT = '"access_token":"eyJhbGciOiJFUzI1Ni'
local headers = { ["Content-Type"] = "application/x-www-form-urlencoded" }
local form, head, tail, seen = nil, 0, 0, {}

local function queue(token)
  tail = tail + 1
  kept[tail], seen[token] = token, true
end

function init()
  form = io.read()
  for token in io.lines() do queue(token) end
end

function request()
  -- The queue runs dry only after wrong replies, which fail the run anyway.
  head = math.min(head + 1, tail)
  local token = kept[head] or ""
  kept[head] = nil
  return wrk.format("POST", nil, headers, form .. token)
end

function response(status, _, body)
  local token = status == 200 and body:match('"refresh_token":"([^"]+)"')
  local is_right = token and not seen[token] and body:find(ES256_JWT, 1, true)
  if is_right then queue(token) end
  check(is_right, status, body)
end
