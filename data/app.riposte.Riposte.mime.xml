<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-riposte-project">
    <comment>Riposte project</comment>
    <comment xml:lang="zh_CN">Riposte 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.riposte.Riposte"/>
    <glob pattern="*.riposte.json" weight="60"/>
  </mime-type>
</mime-info>
