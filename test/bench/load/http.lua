-- Sends requests in a ring, or only once each. An input line holds, between tabs: the text that the reply must contain,
-- the path after an optional method, the body, and then headers.
dofile("report.lua")

expected = {}
local requests, sent, once = {}, 0, os.getenv("RUN_ONCE")

function init()
  for line in io.lines() do
    local text, method, path, body, rest = line:match("^([^\t]*)\t(%u*) ?([^\t]+)\t([^\t]*)(.*)$")
    local headers = {}
    for name, value in rest:gmatch("\t([^:]+): ([^\t]*)") do headers[name] = value end
    table.insert(requests, wrk.format(method == "" and "POST" or method, path, headers, body ~= "" and body or nil))
    table.insert(expected, text)
  end
end

function next_request()
  sent = (once and sent or sent % #requests) + 1
  return requests[sent]
end

-- Nothing ties a reply to its request, so the first line's text stands for all. A redirect must have it in its address.
function is_right(status, body, headers)
  return status < 400 and (headers.location or body):find(expected[1], 1, true)
end
