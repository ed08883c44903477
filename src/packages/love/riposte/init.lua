--- Riposte for LÖVE 11: libriposte through LuaJIT's FFI, and a painter for its draw lists.
--- Members have the names that they have in riposte.h, which documents them.
local native = require(... .. ".native")

return {
  TICKS_PER_SECOND = native.C.RP_TICKS_PER_SECOND,
  --- A tick that no battle reaches. Advancing to it skips to the end.
  FOREVER = native.C.RP_FOREVER,
  --- Every function of riposte.h, for what the rest does not wrap.
  C = native.C,
  newProgram = require(... .. ".program").new,
  newPainter = require(... .. ".painter").new,
}
