like siege/build
colours plate 7c4460 cloak 641c38 ash ffb060 fire ff6420 core fff4b0
colours halo ff5818c0 trail ff6428
with siege/king-armour

part wings
solid cloak 10,22! 30,-14 58,-58! 88,-44 112,-2! 94,-10! 90,22! 74,8! 62,40! 44,22!
haze fire @86,22,66,60
mark night ~4 58,-56 80,-20 90,22
mark night ~4 58,-56 62,-6 62,40
solid plate =9,4 10,20 32,-16 58,-58
solid cloak -12,22! -40,-18 -76,-70! -118,-52 -150,2! -126,-8! -120,32! -98,14! -82,56! -60,30! -36,52!
haze fire @-104,34,90,76
haze gold @-110,40,50,40
mark night ~4.4 -76,-68 -106,-24 -120,32
mark night ~4.4 -76,-68 -82,-6 -82,56
mark night ~3.6 -76,-68 -56,-4 -38,50
solid plate =6,1 -76,-70 -118,-52 -150,2
solid plate =11,6 -12,20 -42,-20 -76,-70
metal gold -82,-68! -72,-90! -70,-68!
