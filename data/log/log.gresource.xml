<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/motley/log">
    <file>statistics-dialog.ui</file>
    <file>style.css</file>
    <file>unfinished-dialog.ui</file>
    <file>win-card.ui</file>
  </gresource>
  <gresource prefix="/motley/icons/scalable/actions">
    <file alias="motley-statistics-symbolic.svg">icons/motley-statistics-symbolic.svg</file>
  </gresource>
</gresources>
