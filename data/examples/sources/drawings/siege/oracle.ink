like siege/build
colours hair fdf0f6 gleam ffffff brow b888b0 iris 8c48e0 spark ffc0f4
colours teal 28c0c0 deep 187890 rose ff9cb8 halo 80ffe0b0 trail 80ffd8
measures shoulders 10 staff 68 hair_x -2 hair_y -40 hair_drag 0.45
with siege/face

part tail
solid hair 0,2! -18,8 -42,2 -58,-16 -60,-40 -50,-60! -46,-48 -40,-52! -36,-34 -24,-18 -2,-10!
mark teal -70,-28! -56,-34! -54,-26! -47,-36! -42,-28! -30,-40! -40,-70! -70,-60!
mark fold ~1.4 -14,0 -36,-6 -48,-22

part hair
solid hair 32,0! 35,30 31,58! 22,50! 0,60 -16,70! -22,60! -34,68! -39,44 -38,20 -33,-4
haze rose @-20,72,52,40
haze gloom @6,38,32,28
mark fold ~1.4 -28,8 -31,34 -28,58

part mane
solid hair 12,-70! 24,-88 39,-99! 42,-78 34,-56!
mark teal @42,-102,13
mark rose 22,-68! 35,-87! 34,-62!
solid hair @1,-42,37,34

part leg
solid cream -7,-4 7,-4 7.4,12 5.2,28 4.2,55! -4.2,55! -5.4,28 -7.6,12

part foot
solid cream -4.6,-4! 4.4,-4! 7,0 12,2.6 14,7! -5.4,7!
mark deep =3 -7,6.4 16,6.4

part skirt
solid teal -10,-8! 10,-8! 19,16 25,43! 12,47 0,45 -13,47 -28,43! -20,16
haze deep @0,52,44,30
mark fold -6,0! -15,48! -7,48!
mark fold 5,0! 7,48! 15,48!
mark gold =2.2 -29,40 -13,43.6 0,41.6 12,43.6 26,40
solid cream -11,-8! 11,-8! 19,14! 9,22! 3,4! -8,24! -22,16!
mark gold =2 20,13 9,21! 3,3! -8,23! -23,15

part torso
solid cream -9.6,0! -9.4,-16 -12,-34 -4,-42 8,-42 12,-34 15,-26 10.4,-16 9.6,0!
mark teal =3 -4,-42 6,-26! 12,-41
solid deep -11,-17! 11.6,-17! 11,-5! -11,-5!
mark gold =1.6 -12,-11 13,-11
solid rose 6,-11! -2,-17 -3,-7
solid rose 6,-11! 15,-17 16,-7
metal gold @6,-10,3.4

part hat
solid hair -30,-52! -38,-76 -33,-103! -14,-90 -2,-70!
mark teal @-36,-106,15
mark rose -27,-60! -30,-76 -28,-90! -17,-80 -11,-68!
solid hair -19,10! -27,-8 -30,-30 -32,-52 -20,-70 4,-76 26,-70 37,-53 38.4,-28 34,4! 30.6,-16 31,-36 28,-44! 25,-36! 17,-39 14,-47! 12,-35! 3,-37 0,-47! -3,-36! -9,-39 -12,-45! -15,-28 -14,-8
haze rose @-18,10,22,34
haze rose @34,4,14,30
with siege/gloss
metal gold =2.6 -27,-11 -14,-12
metal gold -18,-60! -14,-54! -18,-47! -22,-54!
mark teal @-18,-54,1.8

part arm
skin skin =6.4 0,20 0,39
solid cream -5,-4 5,-4 6,12 7,24 8,35! -6,39 -20,40! -12,22 -7,10
mark teal =5 -21,38 -6,37 9,33
mark gold =1.2 -19,33 -6,32 9,28.6

part offhand
solid deep =3.6 0,52 0,-50
metal gold 0,-48! -14,-54 -19,-69 -11,-84 2,-87! -9,-79 -12,-68 -7,-58 3,-56 13,-61 17,-72! 16,-58 9,-51
glow halo @2,-70,28
metal trail 2,-80! 9,-70! 2,-60! -5,-70!
solid rose 0,-47! 9,-42 11,-26! 5,-30! 4,-40
metal gold @0,-47,3.8
skin skin @0.5,0,4.8
