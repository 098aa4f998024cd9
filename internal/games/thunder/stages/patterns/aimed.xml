<!-- Aimed Shot | 瞄准射击 -->
<bulletml>
  <!-- One shot at the ship, now and then. -->
  <action label="top">
    <wait>$rand*(70-50*$rank)</wait>
    <fire><direction type="aim">0</direction><speed>1.8+1.4*$rank</speed><bulletRef label="pink-ball"/></fire>
    <wait>200-150*$rank</wait>
  </action>
  <bullet label="pink-ball"/>
</bulletml>
