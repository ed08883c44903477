# Props with the point 0 at their foot, and icons and crests about it.
like siege/build
colours rag a82448 brass d09850 halo ff8030a0 blue 2f68e8 gem 58e0ff
colours navy 2440a8 venom b0ff48 flame ff7a28 rose ffd0e0

part standard
solid wood =4 0,0 0,-168
metal brass 0,-186! 6,-170! 0,-163! -6,-170!
metal brass =4 -30,-157 30,-157

part flag
solid rag -24,0! 24,0! 26,46 23,90! 13,78! 7,100! -2,82! -12,96! -16,80! -25,88! -22,46
mark brass =2 -19,0 -17,46 -20,90
mark brass =2 19,0 21,46 18,90
mark fold 4,0! 2,96! 12,96!
mark gold -11,46! -13,26! -5,35! 0,20! 5,35! 13,26! 11,46!
mark gold =2.4 -11,51 11,51

part briar
colours briar 2c9860 leaf 78e060 venom d0ff68 rose ff5878
solid briar -20,4! -44,-18 -47,-24! -60,-24! -51,-33! -56,-52 -48,-78! -45,-54 -38,-38! -29,-44! -32,-30! -6,2!
haze venom @-50,-74,24
solid briar 8,4! 32,-24 40,-40! 32,-50! 43,-49! 46,-70 36,-98! 56,-72 56,-52! 68,-52! 55,-42! 44,-18 26,4!
haze venom @40,-92,28
solid briar -14,6! -18,-26! -33,-36! -18,-40! -12,-68! -23,-84! -8,-80! -2,-104 -12,-140! 9,-106 8,-84! 22,-92! 7,-70! 2,-46! 18,-52! 3,-32! 12,6!
haze venom @-6,-128,40
mark fold ~2 -2,2 -8,-40 2,-96
solid leaf -4,4! -26,-12 -46,-2! -26,8
solid leaf 4,4! 26,-10 48,0! 28,9
solid rose -2,-68! 6,-63 8,-55! 1,-48 -7,-49! -12,-56 -9,-64
mark gold @-2,-57,2.6

part brazier
metal iron -9,0! -5,-8! 5,-8! 9,0!
metal iron -27,-30! -20,-23! -10,-23! -7,-29! -3,-23! 3,-23! 7,-29! 10,-23! 20,-23! 27,-30! 20,-12 0,-6 -20,-12
mark brass =2.4 -24,-18 0,-16 24,-18
glow halo @0,-36,60

part arrow
solid wood =2.2 -62,0 0,0
solid cream -64,0! -67,-4! -55,-4! -49,0! -55,4! -67,4!
metal venom -6,-5! 10,0! -6,5! -3,0!

part poison
solid venom 0,-12! 8,0 7,8 0,11 -7,8 -8,0
mark night @-3.2,3,2.2,2.6
mark night @3.2,3,2.2,2.6

part shield
metal cream -9,-8! 0,-11! 9,-8! 8,4 0,12! -8,4
mark gem -6,-6! 0,-8! 6,-6! 5.4,3 0,8! -5.4,3

part stun
metal gold 0,-12! 3.4,-4! 12,-3.6! 5.4,2! 7.6,10.6! 0,5.8! -7.6,10.6! -5.4,2! -12,-3.6! -3.4,-4!

part counter
metal steel -11,-11! -5,-9.6! 10,7! 7,10! -9.6,-5!
metal gold =2.6 2,9 9,2
metal rose 11,-11! 5,-9.6! -10,7! -7,10! 9.6,-5!
metal gold =2.6 -2,9 -9,2

part burn
solid gold 0,11 -8,6 -8,-5! -4,-1 1,-13! 4,-4 8,-7! 9,5
mark white 0,11 -4,7 1,-1! 4,7

part rage
metal gold 0,-12! 10,-2! 10,3! 0,-5! -10,3! -10,-2!
metal cream 0,-2! 10,7! 10,12! 0,5! -10,12! -10,7!

part skull
solid bone -8,-8! -17,-11 -18,-23! -23,-10 -12,0!
solid bone 8,-8! 17,-11 18,-23! 23,-10 12,0!
solid bone -13,-2 -9,-11 0,-13 9,-11 13,-2 11,7! 7,9! 6,16! -6,16! -7,9! -11,7!
mark night -10,-2! -2,2! -4,6 -9,4
mark night 10,-2! 2,2! 4,6 9,4
mark night ~1.2 -2,11 -2,17
mark night ~1.2 2,11 2,17
metal gold -10,-7! -12,-18! -5,-13! 0,-22! 5,-13! 12,-18! 10,-7!

part wing
metal cream 20,22! 52,34 88,26! 60,12 24,4!
metal cream 20,12! 66,20 112,2! 72,-4 24,-8!
metal cream 20,2! 78,0 132,-28! 80,-22 24,-18!
metal cream 20,-8! 84,-22 142,-62! 80,-44 34,-32
metal gold 16,16! 44,6 52,-8! 66,-22 84,-46! 52,-38 24,-26

part crest
metal steel -6,-50! 6,-50! 7,52! 0,68! -7,52!
solid navy =6 0,-52 0,-72
metal gold @0,-75,5.6
metal gold -24,-60! -8,-55 0,-60! 8,-55 24,-60! 16,-47 -16,-47
metal gold -36,-36! -16,-38 0,-46! 16,-38 36,-36! 35,2 23,28 0,47! -23,28 -35,2
solid blue -29,-30! -14,-32 0,-38! 14,-32 29,-30! 28,1 18,24 0,38! -18,24 -28,1
haze gem @0,-18,40
mark cream 0,-30! 5,-7! 22,-2! 5,3! 0,30! -5,3! -22,-2! -5,-7!
metal gold @0,-2,7
mark gem @0,-2,4
