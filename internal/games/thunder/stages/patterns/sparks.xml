<!-- Shower of Sparks | 火花四溅 -->
<bulletml>
  <!-- Sparks fly up and rain down, while the hammer falls on the ship. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">$rand*150-75</direction>
          <speed>1+$rand*0.9</speed>
          <bulletRef label="gold-star"/>
        </fire>
        <wait>7-5*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="gold-star">
    <action>
      <accel><vertical>2.9+0.6*$rank</vertical><term>130</term></accel>
    </action>
  </bullet>
  <action label="top-hammer">
    <repeat>
      <times>9999</times>
      <action>
        <wait>150-65*$rank</wait>
        <actionRef label="hammer"><param>3.5+4*$rank-(3.5+4*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="hammer">
    <fire><direction type="aim">(1-$1)*10</direction><speed>1.8+0.8*$rank</speed><bulletRef label="red-orb"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">20</direction><speed>1.8+0.8*$rank</speed><bulletRef label="red-orb"/></fire>
      </action>
    </repeat>
    <wait>8</wait>
    <fire><direction type="aim">(1-$1)*10</direction><speed>1.8+0.8*$rank</speed><bulletRef label="red-ball"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">20</direction><speed>1.8+0.8*$rank</speed><bulletRef label="red-ball"/></fire>
      </action>
    </repeat>
    <wait>6</wait>
    <fire><direction type="aim">(1-$1)*10</direction><speed>1.8+0.8*$rank</speed><bulletRef label="red-pellet"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.8+0.8*$rank</speed>
          <bulletRef label="red-pellet"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="red-orb"/>
  <bullet label="red-ball"/>
  <bullet label="red-pellet"/>
</bulletml>
