-- rpc.lua from a caller that is past its rate limit, where a 429 is also a right reply.
dofile("rpc.lua")

local admitted = is_right

function is_right(status, body)
  if status ~= 429 then return admitted(status, body) end
  kept[1] = "limited"
  return true
end
