<worksheet><sheetData>
<row r="2"><c t="inlineStr"><is><t>Skill</t></is></c><c t="str"><v>amount</v></c><c t="str"><v>heals</v></c></row>
<row><c t="str"><v>a_x0041_</v></c><c><f>IF(S!$B$4>1,ROUND(SUM(B4:C9)*50%,1),-2^2)</f></c><c t="b"><v>1</v></c></row>
<row><c r="A4"><v>7</v></c><c><v>2.5</v></c></row>
</sheetData><mergeCells><mergeCell ref="C3:C4"/></mergeCells></worksheet>
