<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-covey-agent+json">
    <comment>Covey test agent</comment>
    <comment xml:lang="de">Covey-Testagent</comment>
    <comment xml:lang="sv">Covey-testagent</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.covey.Workbench"/>
    <glob pattern="*.agent.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-covey-trace+json">
    <comment>Covey trace</comment>
    <comment xml:lang="de">Covey-Trace</comment>
    <comment xml:lang="sv">Covey-spår</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.covey.Workbench"/>
    <glob pattern="*.trace.json" weight="60"/>
  </mime-type>
</mime-info>
