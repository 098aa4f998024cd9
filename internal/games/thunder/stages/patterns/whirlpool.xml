<!-- Whirlpool | 漩涡 -->
<bulletml>
  <!-- Two sets of arms, turning against each other. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">80.3</direction>
          <speed>1.5+0.7*$rank</speed>
          <bulletRef label="pink-rice"/>
        </fire>
        <repeat>
          <times>4</times>
          <action>
            <fire>
              <direction type="sequence">72</direction>
              <speed>1.5+0.7*$rank</speed>
              <bulletRef label="pink-rice"/>
            </fire>
          </action>
        </repeat>
        <wait>17-11*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="top-back">
    <wait>60</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">77</direction><speed>1.1+0.5*$rank</speed><bulletRef label="gold-ball"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">90</direction>
              <speed>1.1+0.5*$rank</speed>
              <bulletRef label="gold-ball"/>
            </fire>
          </action>
        </repeat>
        <wait>28-17*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="pink-rice"/>
  <bullet label="gold-ball"/>
</bulletml>
