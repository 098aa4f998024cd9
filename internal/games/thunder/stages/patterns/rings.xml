<!-- Twin Rings | 交错圆环 -->
<bulletml>
  <!-- Rings of 24, each turned half a step from the last. -->
  <action label="top">
    <wait>20</wait>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="absolute">0</direction><speed>1.3+0.8*$rank</speed><bulletRef label="gold-ball"/></fire>
        <repeat>
          <times>23</times>
          <action>
            <fire>
              <direction type="sequence">15</direction>
              <speed>1.3+0.8*$rank</speed>
              <bulletRef label="gold-ball"/>
            </fire>
          </action>
        </repeat>
        <wait>70-44*$rank</wait>
        <fire>
          <direction type="absolute">7.5</direction>
          <speed>1.3+0.8*$rank</speed>
          <bulletRef label="pink-ball"/>
        </fire>
        <repeat>
          <times>23</times>
          <action>
            <fire>
              <direction type="sequence">15</direction>
              <speed>1.3+0.8*$rank</speed>
              <bulletRef label="pink-ball"/>
            </fire>
          </action>
        </repeat>
        <wait>70-44*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="gold-ball"/>
  <bullet label="pink-ball"/>
</bulletml>
