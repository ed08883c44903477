# The ogre in a horned helm and a king's cloak, with an axe.
like ogre
colours royal 8c1d34 ember ff7a2a halo ff7a2a88 trail ff8a4a dark 444760
measures weapon 108

part hair

part cape
solid royal -44,8 0,0! -6,60 -14,124! -26,114! -36,128! -48,114! -62,126! -66,110! -78,116! -66,60
mark fold -42,30! -50,116! -36,130!
mark fold -56,40! -66,112! -60,128!

part back
solid pelt -44,-50! -52,-62! -45,-66! -52,-80! -40,-81! -41,-94! -28,-91! -22,-102! -11,-95! 0,-102! 6,-92! 20,-92! 20,-70!
mark fold ~3 -40,-62 -32,-82 -12,-90

part hat
solid bone 14,-34! 28,-40 31,-52 27,-63! 39,-53 39,-36 22,-25!
metal dark -16,-19! -14,-32 2,-42 18,-37 25,-23! 17,-23! 15,-16! 12,-22!
mark gold =3.6 -17,-21 12,-24 26,-25
mark gold =3.4 8,-43 14,-32 15,-16
solid bone -5,-35! -18,-40 -22,-52 -16,-68! -31,-56 -30,-36 -10,-24!
mark fold ~1.4 -18,-40 -26,-33
mark fold ~1.4 -21,-48 -32,-45
metal ember 14,-33! 17,-28! 14,-23! 11,-28!
solid bone 0,2! -1,-6 1,-13! 4,-5 7,1!
solid bone 23,0! 26,-6 28,-14! 31,-5 29,1!

part weapon
solid hide =7 -26,0 106,0
mark gold =3 20,-6 20,6
mark gold =3 50,-6 50,6
metal dark 76,-3! 74,-14 66,-24! 86,-28 102,-22! 94,-13 92,-3!
metal dark 74,3! 70,16 54,28! 68,40 88,43 112,32! 98,18 94,3!
mark steel =12 52,28 68,40 88,43 114,31
mark ember ~2.4 78,12 84,26! 90,12
metal gold 72,-6! 96,-6! 112,0! 96,6! 72,6!
glow halo @84,20,18
