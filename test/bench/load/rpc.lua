-- Sends JSON-RPC requests in a ring. Each input line holds, between tabs: the text that the result must contain, the
-- path, the body, and then headers. A request's id is its line number, which ties each reply to its own expectation.
dofile("report.lua")

local requests, expected, sent = {}, {}, 0

function init()
  for line in io.lines() do
    local text, path, body, rest = line:match("^([^\t]+)\t([^\t]+)\t([^\t]+)(.*)$")
    local headers = {}
    for name, value in rest:gmatch("\t([^:]+): ([^\t]*)") do headers[name] = value end
    table.insert(requests, wrk.format("POST", path, headers, body))
    table.insert(expected, text)
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function response(status, _, body)
  local text = status == 200 and expected[tonumber(body:match('"id":(%d+)'))]
  check(
    text and body:find(text, 1, true) and body:find('"result":', 1, true) and not body:find('"isError":true', 1, true),
    status, body
  )
end
