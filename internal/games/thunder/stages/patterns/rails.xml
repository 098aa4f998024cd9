<!-- Rails | 磁轨 -->
<bulletml>
  <!-- Two rails fence the ship in, then a shot comes down between them. -->
  <action label="top">
    <wait>25</wait>
    <fire><direction type="aim">-13</direction><speed>1.8</speed><bulletRef label="red-needle"/></fire>
    <repeat>
      <times>3+4*$rank</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.22</speed>
          <bulletRef label="red-needle"/>
        </fire>
      </action>
    </repeat>
    <fire><direction type="aim">13</direction><speed>1.8</speed><bulletRef label="red-needle"/></fire>
    <repeat>
      <times>3+4*$rank</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.22</speed>
          <bulletRef label="red-needle"/>
        </fire>
      </action>
    </repeat>
    <wait>30</wait>
    <fire><direction type="aim">0</direction><speed>1.8+1*$rank</speed><bulletRef label="pink-ring"/></fire>
    <wait>130-70*$rank</wait>
  </action>
  <bullet label="red-needle"/>
  <bullet label="pink-ring"/>
</bulletml>
