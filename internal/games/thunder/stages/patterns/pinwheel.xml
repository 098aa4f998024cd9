<!-- Pinwheel | 风车 -->
<bulletml>
  <!-- Three turning arms. -->
  <action label="top">
    <wait>15</wait>
    <fire>
      <direction type="absolute">360*$rand</direction>
      <speed>1.3+0.7*$rank</speed>
      <bulletRef label="gold-rice"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">120</direction>
          <speed>1.3+0.7*$rank</speed>
          <bulletRef label="gold-rice"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>3+6*$rank</times>
      <action>
        <wait>16-8*$rank</wait>
        <fire>
          <direction type="sequence">137</direction>
          <speed>1.3+0.7*$rank</speed>
          <bulletRef label="gold-rice"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1.3+0.7*$rank</speed>
              <bulletRef label="gold-rice"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <wait>130-60*$rank</wait>
  </action>
  <bullet label="gold-rice"/>
</bulletml>
