like siege/build
colours hair d8f0a0 gleam ffffe8 brow 6c8c3c iris 109c68 spark d0ff90
colours green 3cb058 moss 1c7058 trail 9cff6c venom b0ff48
measures shoulders 10.5 bow 52 weapon 10 hair_x -22 hair_y -20
with siege/face

part cape
solid moss -12,0 6,0! 6,34 2,62! -6,54! -14,70! -21,57! -35,66! -33,52! -42,50! -29,30 -20,10
haze venom @-20,82,34,30
mark fold -12,14! -21,58! -14,72! -10,44

part hair
solid hair -8,44! 0,44! 3,56 -6,72! -7,62! -14,64! -12,52
solid hair @-4,37,7,9
solid hair @-4,24,8.4,10
solid hair @-3,9,10,12
metal gold @-4,45,5,2.6

part back
solid cream -33,-44! -44,-54! -35,-56! -28,-47!
solid venom -29,-47! -36,-61! -28,-59! -24,-49!
solid leather =12,9 -29,-44 -8,-8
mark gold =3 -35,-36 -18,-44

part mane
solid hair -14,-6! -30,-12 -38,-34 -34,-60 -14,-76 14,-76 34,-60 39,-34 37,-14! 26,-8!
haze gloom @0,-6,46,26
skin skin 30,-32! 52,-41! 44,-28 32,-20!

part leg
skin skin -8,-4 8,-4 8.4,12 5.6,28 4.4,54! -4.4,54! -5.8,28 -8.6,12
mark hide -12,-6! 12,-6! 12,14! -12,16!
solid leather -6.4,30! 6.4,30! 5.6,44 4.8,56! -4.8,56! -7.4,42
mark gold =1.4 -8,44 7,46
solid cream -8,26! 8.4,24! 8.4,32! -8,34!

part foot
solid leather -5,-4! 4.6,-4! 8,0 14,2.6 17,7! -6,7!
mark hide =2 -7,6.6 18,6.6

part skirt
solid green -11,-6! 11,-6! 18,6 19,18! 8,12! 2,21! -6,12! -21,20! -19,6
mark gold =1.8 19,17 8,11! 2,20! -6,11! -21,19

part torso
solid green -10,0! -9.4,-16 -12,-34 -4,-42 8,-42 12,-34 15.6,-26 10.6,-16 10,0!
mark cream -14,-20! 16,-20! 14,2! -14,2!
mark leather =4 13,-38 0,-24 -12,-16
solid leather -12,-9! 12,-7! 12,0! -12,-2!
metal gold @6,-3.6,3.4
solid moss -19,-38 -8,-47 12,-45 17,-37 7,-30! -5,-32 -18,-27!
metal gold 7,-39! 11,-34 7,-28! 3,-34

part hat
solid hair -16,-4! -24,-18 -30,-34 -32,-52 -20,-70 4,-77 26,-71 38,-54 39,-32 34,-12! 31,-28 27,-41 20,-53! 17,-42 8,-32! 8,-39 9,-45! 0,-38 -12,-33! -15,-20
with siege/gloss
skin skin -22,-30! -36,-35 -55,-42! -43,-25 -23,-17!
mark blush ~3.4 -25,-24 -36,-28 -47,-36
metal gold @-29,-17,2,3.4
solid moss -34,-53! -24,-75 -2,-88 22,-82 44,-60! 20,-65 -8,-61
mark green -40,-50! -30,-66! -4,-72 22,-72 48,-60! 20,-60!
mark gold =1.8 -35,-54 -8,-62 20,-66 44,-61
colours plume ff5c48
solid plume -18,-66! -34,-70 -50,-84 -58,-103! -40,-96 -25,-82
haze gold @-56,-102,24
mark cream ~1.2 -18,-66 -36,-81 -54,-99
metal gold @-19,-66,3.8

part arm
skin skin -4.4,-3 4.4,-3 4.4,12 3.6,22 3.2,39! -3.2,39! -4,22 -4.8,12
solid leather -5.4,24! 5.4,24! 4,38! -4,38!
mark gold =1.6 -7,25 7,25
solid green -6,-4 5,-5 7,4 6.4,12! -7,12! -7.6,4

part offhand
solid wood -13,-52! -17,-62! -8,-54 -2,-42 8,-28 8,-13 3,0 8,13 8,28 -2,42 -8,54 -17,62! -13,52! -7,40 1,26 2,13 -2.4,0 2,-13 1,-26 -7,-40
mark gold =7 -18,-60 -6,-48
mark gold =7 -18,60 -6,48
solid green 6,-16! 16,-22 17,-35! 8,-29
solid green 6,16! 16,22 17,35! 8,29
metal gold @5,-11,4,3
metal gold @5,11,4,3
skin skin @0.5,0,5

part arrow
solid wood =1.8 0,0 62,0
solid cream -2,0! -5,-4! 7,-4! 13,0! 7,4! -5,4!
metal venom 58,-4.4! 73,0! 58,4.4! 61,0!
