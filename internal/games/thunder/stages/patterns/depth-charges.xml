<!-- Depth Charges | 深水炸弹 -->
<bulletml>
  <!-- Charges sink to either side, stop, and go off in rings. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="absolute">230+35*$rand</direction><speed>3</speed><bulletRef label="red-orb"/></fire>
        <wait>80-48*$rank</wait>
        <fire><direction type="absolute">130-35*$rand</direction><speed>3</speed><bulletRef label="red-orb"/></fire>
        <wait>80-48*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="red-orb">
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>80</wait>
      <actionRef label="blast"><param>12.5+12*$rank-(12.5+12*$rank)%1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="blast">
    <fire><direction type="aim">0</direction><speed>1.4+0.7*$rank</speed><bulletRef label="pink-ball"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.4+0.7*$rank</speed>
          <bulletRef label="pink-ball"/>
        </fire>
      </action>
    </repeat>
    <fire><direction type="aim">180/$1</direction><speed>1+0.5*$rank</speed><bulletRef label="gold-pellet"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1+0.5*$rank</speed>
          <bulletRef label="gold-pellet"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="pink-ball"/>
  <bullet label="gold-pellet"/>
</bulletml>
