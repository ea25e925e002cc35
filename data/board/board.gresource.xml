<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/motley/board">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">cover.ui</file>
    <file preprocess="xml-stripblanks">export-bar.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">range-dialog.ui</file>
  </gresource>
  <gresource prefix="/motley/icons/scalable/actions">
    <file alias="motley-flip-column-symbolic.svg">icons/motley-flip-column-symbolic.svg</file>
    <file alias="motley-flip-row-symbolic.svg">icons/motley-flip-row-symbolic.svg</file>
    <file alias="motley-slices-symbolic.svg">icons/motley-slices-symbolic.svg</file>
    <file alias="motley-solid-symbolic.svg">icons/motley-solid-symbolic.svg</file>
  </gresource>
</gresources>
