like human
colours robe 6a4fd0 deep 3b2c8c beard f1f0f6 gem ffb13d halo ff9a2eaa
colours trail ffb648 linen eadcb8 potion 4fd6a0
measures weapon 80 hair_x -10 hair_y -22

part cape
solid deep -14,0 6,0! 8,50 4,108! -12,112 -38,108! -31,52 -22,14
mark gold =4 6,105 -12,109 -40,105
mark fold -14,20! -26,112! -14,114!

part hair
solid beard 4,-4! -7,-2 -11,12 -12,28! -5,22! -2,28! 5,14

part leg
solid hide -7,-4 7,-4 6,35 5,69! -5,69! -6,35

part foot
solid leather -5,-4! 5,-4! 9,2 16,3 22,-1! 19,7 12,8! -6,8!

part skirt
solid robe -14,-6! 14,-6! 19,30 23,65! 2,68 -25,65! -19,30
mark linen 4,-6! 10,-6! 16,70! 2,70!
mark gold =2.4 4,-6 2,70
mark gold =2.4 10,-6 16,70
mark gold =4 24,62 2,65 -26,62
mark fold -7,4! -16,68! -7,68!

part torso
solid robe -14,0! -15,-20 -17,-42 -6,-52 10,-51 17,-41 16,-22 14,0!
solid leather -15,-8! 15,-8! 15,-1! -15,0!
metal gold @7,-4,4.2
solid potion -12,2! -8,2! -8,6 -5,11 -10,16 -15,11 -12,6
solid deep -21,-36! -17,-49 -4,-55 13,-52 20,-38! 2,-33
mark gold =3 -22,-37 2,-34 21,-39

part head
solid skin -9,-28! 17,-28! 18,-14 14,0 0,0 -9,-10
mark fold -10,-30! 22,-30! 22,-22! -10,-20!
solid beard -9,-20! -3,-12 8,-9 19,-11! 22,2 19,16 12,34! 9,24! 5,28! -2,14 -9,0
mark fold ~1.4 2,0 6,14 7,22
mark fold ~1.4 14,2 14,14 12,26
solid beard 14,-11! 22,-8 26,0! 19,-2 14,-6! 8,-1 -1,0! 5,-8
solid skin 12,-18! 17,-17 23,-11 19,-8 12,-10
mark blush @19,-10,5,3

part calm
flat ink @7,-16,1.7,2.3
flat white @6.5,-16.8,0.6
solid beard -1,-19! 5,-23 12,-21! 6,-19.6

part fierce
glow halo @7,-16,8
flat white 3,-17.5! 10.5,-15.6! 6,-13.5
solid beard -1,-23! 6,-22.5 12.5,-18! 5,-19.4
flat mouth @14,-2,3,3.4

part hurt
flat ink ~1.7 3,-18 10,-15.5! 3,-13.5
flat mouth @14,-2,2.6,3

part hat
solid robe -33,-19! -18,-29 4,-33 24,-32 38,-25! 22,-23 2,-24 -16,-20
solid robe -16,-28! -12,-46 -13,-59! -22,-58 -31,-50! -26,-65 -12,-73 1,-66 10,-48 18,-31! 2,-28
mark leather =7 -18,-31 2,-32 19,-35
mark fold ~2 -13,-59 -5,-56 0,-51
mark gold -2,-52! -0.5,-47.5! 4,-46! -0.5,-44.5! -2,-40! -3.5,-44.5! -8,-46! -3.5,-47.5!
metal gold 5,-37! 12,-38! 13,-30! 6,-29!

part arm
solid skin =7 0,36 0,50
solid robe -7,-4 7,-4 7,14 7,28 8,44! -4,45 -17,48! -10,28 -8,12
mark gold =4 9,42 -4,43 -18,46
mark fold ~2.4 -2,22 -7,42

part weapon
solid wood =3.6,5 -72,0 -30,1 20,-1 62,0
solid wood 58,-3! 66,-10 80,-14 93,-7! 81,-9.5 70,-6 67,0 71,6 80,9 88,7! 79,13 66,10 58,3!
metal gold =7 52,0 58,0
glow halo @80,0,24
metal gem 71,0! 79,-6.5! 91,0! 79,6.5!
mark shine 71,0! 79,-6.5! 91,0!

part offhand
solid skin -4,-3 1,-5 4,-10! 6,-4 12,-4 12,1 4,5 -3,4
