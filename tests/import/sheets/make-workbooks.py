"""Writes the workbooks beside this file. It needs openpyxl and LibreOffice; the tests need neither.

openpyxl stores no results for its formulas, and LibreOffice saves the same workbook with them.
"""
import shutil
import subprocess
import tempfile
from pathlib import Path

from openpyxl import Workbook

HERE = Path(__file__).resolve().parent
HEROES = ("青岚 赤羽 白芷 玄戈 紫苑 苍术 朱砂 墨竹 银杏 金铃 "
          "寒江 烈山 疾风 沉舟 听雨 望舒 逐日 凌霜 破晓 归尘").split()
SKILLS = [element + form for element in "火冰雷风岩光" for form in ("斩", "箭", "爆", "刺", "愈")]


def add_heroes(book: Workbook) -> None:
    sheet = book.active
    sheet.title = "英雄"
    sheet.append(["英雄数值表（第二赛季）"])
    sheet.append([])
    sheet.append(["编号", "名称", "属性", None, None, None, None, "技能1", "技能2", "备注"])
    sheet.append([None, None, "生命", "攻击", "防御", "速度", "闪避"])
    for i, name in enumerate(HEROES):
        row = 5 + i
        sheet.append([i + 1, name, f"=ROUND(D{row}*'成长 系数'!$B$1,-1)+SUM(E{row}:F{row})", 50 + i,
                      None if i == 1 else 10 + i % 7, 8 + i % 5, (5 + i) / 100,
                      SKILLS[i // 4 * 5 + i % 4], f"{SKILLS[29 - i]}、{1001 + i % 3}",
                      "待定" if i % 6 == 0 else None])
        sheet[f"A{row}"].number_format = "000"
        sheet[f"G{row}"].number_format = "0%"
    sheet.append([None, "合计", "=SUM(C5:C24)"])
    for cells in "A1:J1 A3:A4 B3:B4 C3:G3 H3:H4 I3:I4 J3:J4 E5:E6".split():
        sheet.merge_cells(cells)


def add_skills(book: Workbook) -> None:
    sheet = book.create_sheet("技能")
    sheet.append(["技能表"])
    sheet.merge_cells("A1:G1")
    sheet.append(["编号", "技能名称", "伤害公式", "治疗", "目标", "命中率", "冷却（回合）"])
    for i, name in enumerate(SKILLS):
        if i % 5 == 0:
            sheet.append([f"{name[0]}系"])
            sheet.merge_cells(f"A{sheet.max_row}:G{sheet.max_row}")
        row = sheet.max_row + 1
        sheet.append([1001 + i, name, f"self.atk * {1 + i % 5 / 4} - target.def", i % 5 == 4,
                      ("单体", "单体", "全体", "单体", "队友")[i % 5], 0.95,
                      f'=IF(MOD(A{row},5)=3,2,0)'])
        sheet[f"F{row}"].number_format = "0.0%"


def main() -> None:
    book = Workbook()
    add_heroes(book)
    add_skills(book)
    book.create_sheet("成长 系数").append(["生命倍率", "=0.1*3*41"])
    book.save(HERE / "openpyxl.xlsx")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["soffice", f"-env:UserInstallation=file://{folder}/profile", "--headless",
                        "--convert-to", "xlsx:Calc MS Excel 2007 XML", "--outdir", folder,
                        HERE / "openpyxl.xlsx"], check=True)
        shutil.copy(Path(folder) / "openpyxl.xlsx", HERE / "libreoffice.xlsx")


main()
