<!-- Flak | 高射炮 -->
<bulletml>
  <!-- A shell that stops short, hangs for a moment, and bursts. -->
  <action label="top">
    <wait>15+$rand*20</wait>
    <fire><direction type="aim">0</direction><speed>2.4</speed><bulletRef label="red-orb"/></fire>
    <wait>210-110*$rank</wait>
  </action>
  <bullet label="red-orb">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>62</wait>
      <actionRef label="burst"><param>6.5+10*$rank-(6.5+10*$rank)%1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="burst">
    <fire><direction type="aim">0</direction><speed>1.3+0.8*$rank</speed><bulletRef label="gold-pellet"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.3+0.8*$rank</speed>
          <bulletRef label="gold-pellet"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-pellet"/>
</bulletml>
