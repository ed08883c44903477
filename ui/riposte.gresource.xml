<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/riposte/Riposte">
    <file>arena/arena-pane.ui</file>
    <file>arena/arena.css</file>
    <file>balance/balance-pane.ui</file>
    <file>balance/balance.css</file>
    <file>balance/knob-bar.ui</file>
    <file>commands/command-pane.ui</file>
    <file>export/film-dialog.ui</file>
    <file>export/progress-dialog.ui</file>
    <file>forms/collection-editor.ui</file>
    <file>forms/curve-popover.ui</file>
    <file>forms/field-row.ui</file>
    <file>forms/forms.css</file>
    <file>forms/inspector.ui</file>
    <file>forms/option-list.ui</file>
    <file>forms/picker-popover.ui</file>
    <file>forms/record-editor.ui</file>
    <file>forms/value-entry.ui</file>
    <file>importing/import-dialog.ui</file>
    <file>importing/import-page.ui</file>
    <file>importing/importing.css</file>
    <file>log/log-pane.css</file>
    <file>log/log-pane.ui</file>
    <file>machines/event-grid.ui</file>
    <file>machines/graph.css</file>
    <file>machines/graph.ui</file>
    <file>machines/state-menu.ui</file>
    <file>machines/state-pane.ui</file>
    <file>machines/transition-pane.ui</file>
    <file>play/hand-bar.css</file>
    <file>play/hand-bar.ui</file>
    <file>problems/problem-row.ui</file>
    <file>problems/problems.css</file>
    <file>problems/problems.ui</file>
    <file>reports/commands-dialog.ui</file>
    <file>reports/file-preview.ui</file>
    <file>reports/mapping-dialog.ui</file>
    <file>reports/mapping-form.ui</file>
    <file>reports/preview-line.ui</file>
    <file>reports/reports.css</file>
    <file>sheets/sheet-dialog.ui</file>
    <file>sheets/sheets.css</file>
    <file>sidebar/sidebar.css</file>
    <file>sidebar/sidebar.ui</file>
    <file>skins/element-pane.ui</file>
    <file>sprites/clip-editor.ui</file>
    <file>sprites/clip-list.ui</file>
    <file>sprites/clip-tile.ui</file>
    <file>sprites/direction-pad.ui</file>
    <file>sprites/filmstrip.ui</file>
    <file>sprites/frame-tile.ui</file>
    <file>sprites/sprites.css</file>
    <file>stage/scratch-bar.ui</file>
    <file>stage/stage-pane.ui</file>
    <file>stage/stage.css</file>
    <file>stage/watch-bar.ui</file>
    <file>steps/bar-tools.ui</file>
    <file>steps/step-menu.css</file>
    <file>steps/step-menu.ui</file>
    <file>style.css</file>
    <file>table/row-view.css</file>
    <file>table/table.ui</file>
    <file>texts/text-row.ui</file>
    <file>texts/texts-pane.ui</file>
    <file>things/things-pane.ui</file>
    <file>timeline/timeline-pane.ui</file>
    <file>timeline/timeline.css</file>
    <file>transport/transport-bar.ui</file>
    <file>transport/transport.css</file>
    <file>window/example-card.ui</file>
    <file>window/notice-bar.ui</file>
    <file>window/tabs.ui</file>
    <file>window/welcome.ui</file>
    <file>window/window.css</file>
    <file>window/window.ui</file>
    <file>window/workspace.ui</file>
  </gresource>
  <gresource prefix="/app/riposte/Riposte/icons/scalable/actions">
    <file alias="rp-drive-symbolic.svg">icons/rp-drive-symbolic.svg</file>
    <file alias="rp-follow-symbolic.svg">icons/rp-follow-symbolic.svg</file>
    <file alias="rp-next-command-symbolic.svg">icons/rp-next-command-symbolic.svg</file>
    <file alias="rp-next-picture-symbolic.svg">icons/rp-next-picture-symbolic.svg</file>
    <file alias="rp-next-tick-symbolic.svg">icons/rp-next-tick-symbolic.svg</file>
    <file alias="rp-onion-skin-symbolic.svg">icons/rp-onion-skin-symbolic.svg</file>
    <file alias="rp-path-symbolic.svg">icons/rp-path-symbolic.svg</file>
    <file alias="rp-previous-command-symbolic.svg">icons/rp-previous-command-symbolic.svg</file>
    <file alias="rp-previous-picture-symbolic.svg">icons/rp-previous-picture-symbolic.svg</file>
    <file alias="rp-previous-tick-symbolic.svg">icons/rp-previous-tick-symbolic.svg</file>
    <file alias="rp-select-symbolic.svg">icons/rp-select-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/riposte/Riposte/icons/16x16/actions">
    <file alias="rp-drive-symbolic.symbolic.png">icons/rp-drive-symbolic.symbolic.png</file>
    <file alias="rp-follow-symbolic.symbolic.png">icons/rp-follow-symbolic.symbolic.png</file>
    <file alias="rp-next-command-symbolic.symbolic.png">icons/rp-next-command-symbolic.symbolic.png</file>
    <file alias="rp-next-picture-symbolic.symbolic.png">icons/rp-next-picture-symbolic.symbolic.png</file>
    <file alias="rp-next-tick-symbolic.symbolic.png">icons/rp-next-tick-symbolic.symbolic.png</file>
    <file alias="rp-onion-skin-symbolic.symbolic.png">icons/rp-onion-skin-symbolic.symbolic.png</file>
    <file alias="rp-path-symbolic.symbolic.png">icons/rp-path-symbolic.symbolic.png</file>
    <file alias="rp-previous-command-symbolic.symbolic.png">icons/rp-previous-command-symbolic.symbolic.png</file>
    <file alias="rp-previous-picture-symbolic.symbolic.png">icons/rp-previous-picture-symbolic.symbolic.png</file>
    <file alias="rp-previous-tick-symbolic.symbolic.png">icons/rp-previous-tick-symbolic.symbolic.png</file>
    <file alias="rp-select-symbolic.symbolic.png">icons/rp-select-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/app/riposte/Riposte/icons">
    <file alias="48x48/apps/app.riposte.Riposte.png">../data/icons/hicolor/48x48/apps/app.riposte.Riposte.png</file>
    <file alias="scalable/apps/app.riposte.Riposte.svg">../data/icons/hicolor/scalable/apps/app.riposte.Riposte.svg</file>
  </gresource>
</gresources>
