<!-- Meltdown | 熔炉暴走 -->
<bulletml>
  <!-- Jets of flame swing to and fro, and the furnace throws off slag. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="swing"><param>1</param></actionRef>
        <actionRef label="swing"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="swing">
    <repeat>
      <times>150/(20-14*$rank)</times>
      <action>
        <fire>
          <direction type="sequence">360/7+$1*(9-3*$rank)</direction>
          <speed>0.8</speed>
          <bulletRef label="red-dart"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <fire><direction type="sequence">360/7</direction><speed>0.8</speed><bulletRef label="red-dart"/></fire>
          </action>
        </repeat>
        <wait>20-14*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="red-dart">
    <action>
      <changeSpeed><speed>1.9+1*$rank</speed><term>70</term></changeSpeed>
    </action>
  </bullet>
  <action label="top-slag">
    <repeat>
      <times>9999</times>
      <action>
        <wait>120-58*$rank</wait>
        <actionRef label="slag"><param>12.5+16*$rank-(12.5+16*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="slag">
    <fire><direction type="aim">0</direction><speed>1.1+0.4*$rank</speed><bulletRef label="gold-ball"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.1+0.4*$rank</speed>
          <bulletRef label="gold-ball"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-ball"/>
</bulletml>
