<!-- Assembly Line | 流水线 -->
<bulletml>
  <!-- Carriers cross the field and drop a lattice. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">90</direction>
          <speed>2.4</speed>
          <bulletRef label="green-ring"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">270</direction>
          <speed>2.4</speed>
          <bulletRef label="green-ring"><param>-1</param></bulletRef>
        </fire>
        <wait>104-54*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="green-ring">
    <action>
      <wait>1+$rand*10</wait>
      <repeat>
        <times>9</times>
        <action>
          <fire>
            <direction type="absolute">180+22*$1</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="gold-needle"/>
          </fire>
          <fire>
            <direction type="absolute">180-22*$1</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="pink-needle"/>
          </fire>
          <wait>26-13*$rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="top-rivets">
    <repeat>
      <times>9999</times>
      <action>
        <wait>160-70*$rank</wait>
        <repeat>
          <times>2+3*$rank</times>
          <action>
            <fire><direction type="aim">0</direction><speed>2+0.9*$rank</speed><bulletRef label="red-ball"/></fire>
            <wait>8</wait>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="gold-needle"/>
  <bullet label="pink-needle"/>
  <bullet label="red-ball"/>
</bulletml>
