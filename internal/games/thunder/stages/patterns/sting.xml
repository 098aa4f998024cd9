<!-- Venom Sting | 毒尾 -->
<bulletml>
  <!-- The tail lashes from side to side, faster toward its tip, and drips venom. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="lash"><param>1</param><param>2*(4.5+6*$rank-(4.5+6*$rank)%1)</param></actionRef>
        <actionRef label="lash"><param>-1</param><param>2*(4.5+6*$rank-(4.5+6*$rank)%1)</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="lash">
    <fire><direction type="aim">-55*$1</direction><speed>1.5</speed><bulletRef label="violet-dart"/></fire>
    <repeat>
      <times>$2</times>
      <action>
        <wait>2</wait>
        <fire>
          <direction type="sequence">110*$1/$2</direction>
          <speed type="sequence">(1.2+$rank)/$2</speed>
          <bulletRef label="violet-dart"/>
        </fire>
      </action>
    </repeat>
    <wait>44-36*$rank</wait>
  </action>
  <action label="top-venom">
    <repeat>
      <times>9999</times>
      <action>
        <wait>110-54*$rank</wait>
        <actionRef label="drip"><param>10.5+14*$rank-(10.5+14*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="drip">
    <fire><direction type="absolute">360*$rand</direction><speed>3</speed><bulletRef label="green-ring"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>3</speed><bulletRef label="green-ring"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="green-ring">
    <action>
      <changeSpeed><speed>1+0.4*$rank</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="violet-dart"/>
</bulletml>
