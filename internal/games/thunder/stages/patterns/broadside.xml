<!-- Broadside | 舷炮齐射 -->
<bulletml>
  <!-- Two batteries run out and fire in turn, while the main gun lobs heavy rounds. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">90</direction>
          <speed>4</speed>
          <bulletRef label="gold-ring"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">270</direction>
          <speed>4</speed>
          <bulletRef label="gold-ring"><param>46-20*$rank</param></bulletRef>
        </fire>
        <wait>290-100*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="gold-ring">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40+$1</wait>
      <repeat>
        <times>2+1.9*$rank</times>
        <action>
          <actionRef label="salvo"><param>3.5+4*$rank-(3.5+4*$rank)%1</param></actionRef>
          <wait>100-56*$rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="salvo">
    <fire><direction type="aim">(1-$1)*8.5</direction><speed>2+1*$rank</speed><bulletRef label="gold-dart"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">17</direction><speed>2+1*$rank</speed><bulletRef label="gold-dart"/></fire>
      </action>
    </repeat>
    <fire><direction type="aim">(1-$1)*8.5</direction><speed>1.8+0.9*$rank</speed><bulletRef label="gold-dart"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">17</direction><speed>1.8+0.9*$rank</speed><bulletRef label="gold-dart"/></fire>
      </action>
    </repeat>
    <fire><direction type="aim">(1-$1)*8.5</direction><speed>1.6+0.8*$rank</speed><bulletRef label="gold-dart"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">17</direction><speed>1.6+0.8*$rank</speed><bulletRef label="gold-dart"/></fire>
      </action>
    </repeat>
  </action>
  <action label="top-main">
    <repeat>
      <times>9999</times>
      <action>
        <wait>145-50*$rank</wait>
        <actionRef label="main"><param>6.5+12*$rank-(6.5+12*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="main">
    <fire><direction type="aim">0</direction><speed>1.3+0.5*$rank</speed><bulletRef label="red-orb"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.3+0.5*$rank</speed>
          <bulletRef label="red-orb"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-dart"/>
  <bullet label="red-orb"/>
</bulletml>
