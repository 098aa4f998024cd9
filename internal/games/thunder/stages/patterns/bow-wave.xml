<!-- Bow Wave | 破浪 -->
<bulletml>
  <!-- Arrowheads at the ship, over a slow spray. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="arrow"><param>0</param></actionRef>
        <wait>76-42*$rank</wait>
        <actionRef label="arrow"><param>-38</param></actionRef>
        <actionRef label="arrow"><param>38</param></actionRef>
        <wait>76-42*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="arrow">
    <fire><direction type="aim">$1</direction><speed>2+1.1*$rank</speed><bulletRef label="red-dart"/></fire>
    <fire><direction type="aim">$1-3.2</direction><speed>1.86+1.04*$rank</speed><bulletRef label="red-dart"/></fire>
    <fire><direction type="aim">$1+3.2</direction><speed>1.86+1.04*$rank</speed><bulletRef label="red-dart"/></fire>
    <fire><direction type="aim">$1-6.4</direction><speed>1.72+0.98*$rank</speed><bulletRef label="red-dart"/></fire>
    <fire><direction type="aim">$1+6.4</direction><speed>1.72+0.98*$rank</speed><bulletRef label="red-dart"/></fire>
    <fire><direction type="aim">$1-9.6</direction><speed>1.58+0.92*$rank</speed><bulletRef label="red-dart"/></fire>
    <fire><direction type="aim">$1+9.6</direction><speed>1.58+0.92*$rank</speed><bulletRef label="red-dart"/></fire>
  </action>
  <action label="top-spray">
    <repeat>
      <times>9999</times>
      <action>
        <wait>130-70*$rank</wait>
        <actionRef label="spray"><param>12.5+16*$rank-(12.5+16*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="spray">
    <fire><direction type="absolute">360*$rand</direction><speed>1.4</speed><bulletRef label="pink-pellet"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>1.4</speed><bulletRef label="pink-pellet"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="red-dart"/>
  <bullet label="pink-pellet"/>
</bulletml>
