like siege/build
colours hide e8485c belly ffb088 wing 8c2868 web f06c6c horn 4a3860
colours eye ffe450 halo ff7830b0 trail ff7040
measures leg 34 ankle 5 spine 28 shoulders 10 arm 32 weapon 64 zoom 0.68
measures hover 30

part wings
solid wing 4,8! 20,-18 40,-42! 58,-30 68,-4! 56,-9! 52,10! 41,3! 32,18! 22,10!
solid wing -6,8! -24,-20 -50,-50! -74,-36 -92,-2! -76,-8! -70,14! -54,4! -44,24! -28,12! -14,22!
haze web @-58,8,46,36
mark horn ~2.6 -50,-48 -64,-20 -70,14
mark horn ~2.6 -50,-48 -48,-12 -44,24
solid bone -53,-47! -47,-60! -46,-46!

part tail
solid hide =6,2.4 -4,-2 -22,10 -40,6 -46,-8
solid horn -46,-22! -39,-6! -46,-9! -54,-7!

part mane
solid hide 26,-38! 54,-46! 46,-28 30,-18!

part leg
solid hide -7,-4 7,-4 8,7 4.4,18 3,33! -3,33! -4.4,18 -8,7
mark horn -9,24! -2,21! 1,25! 9,21! 9,36! -9,36!

part foot
solid horn -4,-3! 3.6,-3! 12,5! -4,5!

part torso
solid hide -11,3 -13,-12 -10,-27 2,-31 12,-26 16,-10 11,3 0,6
mark belly @7,-10,9,13
solid horn -12,-3! 14,-3! 11,5! 4,14! -2,6! -11,5!
mark gold =2.6 -13,-2 15,-2

part head
solid horn 16,-52! 25,-64 22,-80! 36,-66 31,-46!
solid hide -28,-32 -18,-53 6,-58 27,-49 35,-28 31,-10 14,0 -6,-1 -22,-12
haze belly @16,-10,28,16
solid hide -20,-34! -38,-42 -58,-44! -46,-24 -22,-15!
mark wing ~6 -24,-24 -36,-30 -50,-39
metal gold @-38,-19,2.6,4.4
solid horn -16,-48! -22,-66 -12,-86! -10,-68 -1,-53!
mark gold =2.6 -24,-58 -4,-62
flat mouth 0,-14! 14,-11.6 29,-16! 24,-6 13,-3.4 5,-6
mark white 2,-15! 5,-7! 9,-13! 14,-10! 19,-13! 23,-7! 27,-17!

part calm
flat lash -12,-36! 10,-27! 6,-19 -3,-18 -10,-24
mark eye -9.6,-32.4! 7.6,-26! 5,-20.4 -3,-19.6 -8.6,-24.6
mark lash @1,-25,1.6,5
flat lash 18,-27! 33,-35! 32,-24 27,-19 21,-20
mark eye 20,-26! 31.4,-32! 30.6,-24.4 26.6,-20.6 22,-21.4
mark lash @26.4,-25,1.3,4.6

part fierce
glow halo @0,-25,20
flat white -11,-34! 9,-26! 5,-20 -3,-19 -9,-24
flat white 19,-26! 32,-33! 31,-24 27,-20 21,-21

part hurt
flat lash ~2.8 -9,-32 6,-24! -9,-20
flat lash ~2.6 31,-31 20,-24! 30,-20

part shut
flat lash ~2.8 -10,-27 -2,-22 7,-24
flat lash ~2.6 19,-24 26,-22 32,-27

part arm
solid hide -4,-3 4,-3 4,8 3,16 3.4,30! -3.4,30! -3.4,16 -4.4,8
mark gold =3 -6,24 6,24

part hand
solid hide @0,0,4.8

part offhand
solid hide @0,0,4.6

part weapon
solid horn =3 -30,0 44,0
metal gold 38,0! 42,-10 58,-12! 47,-7 45,-2! 54,-3.6! 66,0! 54,3.6! 45,2! 47,7 58,12! 42,10
