like human
colours red d2362f wine 8e1f33 straw e6bd6a reed a8763a cloth f3e9da
colours slate 39375c hair 221a33 trail ffb070
measures weapon 92 hair_x -13 hair_y -20

part cape
solid cloth -12,-4! -3,0! -8,30 -9,52 -14,74! -18,64! -24,70! -19,44 -17,20
mark red =3 -6,58 -26,56
mark fold ~2 -10,6 -13,34 -16,60

part hair
solid hair 3,-3! -8,-3 -13,10 -13,26 -17,40! -8,31! -5,38! -1,20 3,8
mark slate ~2 -5,2 -8,14 -8,26

part back
solid hair =5.5,4.5 20,-12 -20,2 -58,8
mark gold =8 -53,7.5 -60,8.5
mark red =8 -22,2 -28,3

part leg
solid cloth -5,50! 5,50! 4.5,69! -4.5,69!
mark slate ~1.3 -5,60 5,63
mark slate ~1.3 -5,66 5,63
solid slate -11,-5 11,-5 14,18 14,38 13,52 6,58! -6,58! -14,51 -14,34 -13,14
mark fold ~3 3,2 6,30 4,56
mark fold ~3 -5,6 -6,32 -4,56

part foot
solid cloth -5,-3! 5,-3! 9,2 16,4 17,7! -6,7!
mark red ~2 4,-1 9,7
solid reed -7,6! 18,6! 18,8.5! -7,8.5!

part skirt
metal wine -19,-4! -3,-3! -4,20! -23,18!
mark gold =1.3 -24,4 0,5
mark gold =1.3 -24,11 0,12
mark gold =2 -24,17 0,19
metal wine 4,-3! 16,-4! 20,17! 6,20!
mark gold =1.3 2,5 22,4
mark gold =1.3 2,12 22,11
mark gold =2 2,19 22,16

part torso
solid red -13,0! -15,-20 -18,-42 -6,-52 10,-51 18,-41 17,-22 13,0!
mark skin -4,-52! 14,-52! 8,-27!
mark cloth =4.5 15,-51 11,-34 4,-22
mark cloth =4.5 -5,-52 2,-35 13,-16
mark fold ~2.2 -12,-26 -4,-15 6,-11
solid cloth -15,-10! 15,-10! 15,-1! -15,0!
mark fold ~1.4 -14,-6 14,-4
solid cloth 8,-6! 15,-3 17,12! 11,10! 9,15! 6,2
solid cloth @9,-5,4
solid cloth -16,-50 -6,-56 13,-54 16,-48 5,-43 -9,-44
mark fold ~1.6 -12,-50 2,-47 14,-50

part head
solid hair -16,-28 4,-34 12,-24 0,-2 -12,-3 -18,-14
solid skin -7,-28! 18,-28! 18.5,-17 20.5,-11! 18,-8.5 16,-1 10,3 0,-1 -7,-10
mark fold -8,-30! 22,-30! 22,-22! -8,-20!
mark hair 7,0! 11,-1.5! 16,-2! 14,5! 9,5!
mark blush ~1.5 2,-21 4,-13 3,-7
mark fold ~1.2 13,-15 14,-9.5 17,-9
solid skin @-7,-13,3.2,4.4
solid hair -8,-28! 1,-28! -1,-18 -3,-6! -5,-17

part calm
flat white 2.5,-17.5! 10.5,-16! 9,-13 4.5,-13.5
flat ink @8,-15,1.8,2.2
flat ink ~1.6 1.5,-18 11.5,-16
flat ink ~1.8 15,-16 19,-17.5
flat ink @17,-15,1.2,1.8
flat hair ~2.2 1,-22 12,-19
flat mouth ~1.2 8,-4.5 12,-5.5 16,-5

part fierce
flat white 2.5,-18! 10.5,-15.5! 9,-12.5 4.5,-13
flat ink @8,-14.7,1.5,1.9
flat ink ~1.8 1.5,-18.5 11.5,-15.3
flat ink ~2.4 15,-15 19,-17.5
flat hair ~2.4 1,-23 12.5,-17.5
flat mouth 7,-6! 16.5,-6.5! 14,-1 9,-1.5
flat white 8,-6! 16,-6.4! 15.5,-4.6! 8.5,-4.4!

part hurt
flat ink ~1.9 3,-18 10,-15! 3,-13
flat ink ~1.7 19,-17.5 15,-15! 18.5,-13.5
flat mouth 7,-3! 11,-7 16,-6! 14,-1.5
flat white ~1.6 8.5,-4.5 15,-5.5

part hat
solid straw -36,-19! -16,-33 1,-48! 19,-35 41,-24! 22,-23 2,-22.5 -18,-20
mark reed ~1.2 1,-48 -24,-19
mark reed ~1.2 1,-48 -10,-20
mark reed ~1.2 1,-48 4,-22
mark reed ~1.2 1,-48 17,-22
mark reed ~1.2 1,-48 30,-23
mark reed =2.4 -36,-20 2,-23.5 41,-25
mark red =3.4 -14,-36 2,-36 18,-38

part arm
solid skin -5,10! 5,10! 5,28 4,49! -4,49! -6,30
mark slate -8,35! 8,35! 8,50! -8,50!
mark gold =1.4 -8,36 8,36
solid red -8,-4 6,-6 9,10 10,28! -2,30 -15,31! -11,12
mark cloth =3.5 11,27 -2,29 -16,30
mark fold ~2.4 -2,6 -6,26

part shoulder
metal wine -11,-5! 0,-8 10,-5! 12,15! 0,17 -13,15!
mark gold =1.3 -14,1 0,2 14,1
mark gold =1.3 -14,8 0,9 14,8
mark gold =2.2 -14,14 0,16 14,14

part weapon
solid hair =5 -18,0 9,0
mark cloth ~1.6 -16,-3 -13,3! -10,-3! -7,3
metal steel 10,-2.6! 48,-4.5 84,-10! 94,-10! 86,-4 50,1.2 10,2.8!
mark white =2.6 10,2 50,0 86,-5 94,-10
metal gold @10,0,2.2,7.5

part offhand
solid skin -5,-4 0,-6 6,-4 6,2 3,6 -4,5
mark fold ~1 1,0 1.5,6
