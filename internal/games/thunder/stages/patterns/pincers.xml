<!-- Pincers | 巨螯 -->
<bulletml>
  <!-- Two claws swing wide and close on where the ship was. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>6+8*$rank</times>
          <action>
            <fire>
              <direction type="aim">62</direction>
              <speed>3</speed>
              <bulletRef label="red-dart"><param>-1</param></bulletRef>
            </fire>
            <fire>
              <direction type="aim">-62</direction>
              <speed>3</speed>
              <bulletRef label="red-dart"><param>1</param></bulletRef>
            </fire>
            <wait>9-4*$rank</wait>
          </action>
        </repeat>
        <actionRef label="spit"><param>5.5+6*$rank-(5.5+6*$rank)%1</param></actionRef>
        <wait>70-40*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="red-dart">
    <action>
      <wait>14</wait>
      <changeDirection><direction type="sequence">$1*(1.3+0.5*$rand)</direction><term>56</term></changeDirection>
      <changeSpeed><speed>2+0.8*$rank</speed><term>56</term></changeSpeed>
    </action>
  </bullet>
  <action label="spit">
    <fire><direction type="aim">(1-$1)*6.5</direction><speed>1.5+0.7*$rank</speed><bulletRef label="gold-ball"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">13</direction><speed>1.5+0.7*$rank</speed><bulletRef label="gold-ball"/></fire>
      </action>
    </repeat>
    <wait>16</wait>
    <fire>
      <direction type="aim">6.5+(1-$1)*6.5</direction>
      <speed>1.5+0.7*$rank</speed>
      <bulletRef label="gold-ball"/>
    </fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">13</direction><speed>1.5+0.7*$rank</speed><bulletRef label="gold-ball"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-ball"/>
</bulletml>
