<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sightline-talk">
    <comment>Sightline talk</comment>
    <comment xml:lang="de">Sightline-Vortrag</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.sightline"/>
  </mime-type>
</mime-info>
