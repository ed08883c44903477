# A guard of either rank. It needs rust, rag, brass, eye and halo.
colours socket 281438
measures weapon 84 shoulders 12 stoop 5 zoom 0.72 ruffle 0.06

part cape
solid rag -13,0 6,0! 6,30 2,52! -5,42! -11,62! -17,46! -28,60! -28,44! -38,48! -24,14
haze gloom @-12,60,36,34

part leg
solid bone -3.4,-2 3.4,-2 2.6,20 4.6,27 2.6,34 2.6,55! -2.6,55! -2.6,34 -4.6,27 -2.6,20
metal rust -6,35! 2,30! 7.4,35! 6,55! -6,55!
mark brass =2 -8,52 8,52

part foot
metal rust -6,-4! 5.6,-4! 10,0 20,5! 18,7! -7,7!

part skirt
solid rag -11,-4! 11,-4! 15,18! 9,13! 5,28! -1,17! -7,24! -10,13! -16,17!
haze gloom @0,28,26,18

part torso
solid bone =6 0,2 -2,-20 1,-46
solid bone -11,-14! -15,-26 -12,-39 2,-41 14,-38 18,-26 13,-13! 5,-19!
mark socket ~2.8 -13,-30 -5,-28 3,-31
mark socket ~2.8 -12,-23 -5,-21.6 2,-25
mark socket ~2.6 8,-31 13,-29 17,-31
mark socket ~2.6 8,-25 12,-22.6 16,-24
solid hide -13,-6! 13,-6! 13,1! -13,1!
metal brass @5,-2.6,4.4
solid rag -18,-39 -4,-46 15,-44 18,-37 6,-32! -11,-34

part head
solid bone -8,-12! 28,-12! 27,-1 14,4 -3,0
mark socket -2,-13! 28,-13! 26,-6! 2,-5!
mark bone 5,-4! 7,-8! 10,-4! 13,-8! 16,-4! 19,-8! 22,-4! 25,-8! 27,-2!
solid bone -26,-38 -16,-60 8,-64 28,-54 34,-34 33,-20 29,-16! 29,-9! 3,-8! 0,-15! -16,-15 -24,-24
mark socket -11,-35! 9,-29! 7,-21 -1,-18 -9,-23
mark socket 19,-29! 32,-34! 31,-23 26,-19 20,-22
mark socket 15,-23! 18,-16! 12,-16!
mark socket ~1.1 9,-13 9,-8
mark socket ~1.1 15,-13 15,-8
mark socket ~1.1 21,-13 21,-8

part calm
glow halo @0,-25,13
glow halo @25,-25,11
flat eye @0.4,-25.4,2.8,3.4
flat eye @25.4,-25.4,2.2,3.2

part fierce
glow halo @0,-25,20
glow halo @25,-25,17
flat white @0.4,-25.4,3.4,4
flat white @25.4,-25.4,2.8,3.8

part hat
solid bone 24,-60! 37,-66 40,-84! 47,-64 34,-48!
metal rust -17,-9! -31,-14! -34,-38 -25,-62 2,-73 27,-63 37,-37! 20,-33! 15,-26! 10,-33! -14,-39! -15,-24
mark brass =4 -35,-40 -14,-42 14,-36! 38,-40
mark brass =4.4 4,-76 13,-56 15,-30
mark socket ~1.4 -6,-66 -3,-57! -8,-52
mark brass @-24,-28,1.8
mark brass @-24,-19,1.8
solid bone -17,-59! -34,-66 -37,-90! -49,-70 -42,-52 -24,-46!
mark fold ~1.4 -32,-63 -39,-52
mark fold ~1.4 -36,-70 -47,-65

part arm
solid bone -3,-2 3,-2 2.2,15 4,21 2.2,27 2.4,40! -2.4,40! -2.2,27 -4,21 -2.2,15
solid hide -4.6,29! 4.6,29! 4.4,38! -4.4,38!

part shoulder
solid bone -10,0! -19,-14! -3,-6!
metal rust -13,8! -11,-3 0,-8 9,-3 10,8! -1,11
mark brass =2.6 -14,7 -1,9.6 11,7

part hand
solid bone -5,-3.4 0,-5.4 5,-3.8 5.8,1.8 2.5,5.4 -3.6,5
mark fold ~1.2 0,-2 0.4,5
mark fold ~1.2 3,-2 3.4,4

part weapon
solid hide =4.4 -11,0 9,0
metal iron 10,-4! 56,-6! 60,-12! 64,-7! 84,-14! 78,3 60,11! 48,9! 45,4! 42,8! 10,4!
mark steel 10,2! 58,6 74,0 84,-14! 84,14! 10,12!
metal brass 7,-10! 12,-11! 12,11! 7,10!

part offhand
metal rust @5,2,19,22
solid wood @5.6,2,15,18
mark rag -12,2! 5.6,2! 5.6,-20! -12,-20!
mark rag 24,2! 5.6,2! 5.6,24! 24,24!
metal brass @7,2,5.4,6
