<!-- Corona | 日冕 -->
<bulletml>
  <!-- Arms turning both ways weave the petals of a sunflower. -->
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.4+0.6*$rank</speed><bulletRef label="gold-rice"/></fire>
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360/7+9-3*$rank</direction>
          <speed>1.4+0.6*$rank</speed>
          <bulletRef label="gold-rice"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">360/7</direction>
              <speed>1.4+0.6*$rank</speed>
              <bulletRef label="gold-rice"/>
            </fire>
          </action>
        </repeat>
        <wait>26-18*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="top-back">
    <fire><direction type="absolute">0</direction><speed>1.4+0.6*$rank</speed><bulletRef label="red-rice"/></fire>
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360/7-9+3*$rank</direction>
          <speed>1.4+0.6*$rank</speed>
          <bulletRef label="red-rice"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">360/7</direction>
              <speed>1.4+0.6*$rank</speed>
              <bulletRef label="red-rice"/>
            </fire>
          </action>
        </repeat>
        <wait>26-18*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="top-flare">
    <repeat>
      <times>9999</times>
      <action>
        <wait>220-100*$rank</wait>
        <fire><direction type="aim">0</direction><speed>1.6+0.7*$rank</speed><bulletRef label="violet-orb"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-rice"/>
  <bullet label="red-rice"/>
  <bullet label="violet-orb"/>
</bulletml>
